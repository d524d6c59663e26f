/** For 404.html: finds the site among this path's folders, and passes the link to its first page. */

(async () => {
  const parts = location.pathname.split("/");
  for (let depth = parts.length - 1; depth > 0; depth--) {
    const folder = `${location.origin}${parts.slice(0, depth).join("/")}/`;
    const found = await fetch(`${folder}licences.txt`).then((response) => response.text());
    if (found.startsWith("warsim")) {
      return location.replace(`${folder}${location.search}#/${parts.slice(depth).join("/")}`);
    }
  }
})();
