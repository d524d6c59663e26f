"""Turn text into settings: parse values and links, and repair settings that conflict."""
