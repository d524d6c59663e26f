/** Runs before the page is drawn, so a link with settings never shows the standard game's numbers. */

{
  const { classList } = document.documentElement;
  classList.toggle("unanswered", Boolean(location.search) || location.hash.startsWith("#/"));
  classList.toggle("embedded", /[?&]embed=true\b/i.test(location.search));
}
