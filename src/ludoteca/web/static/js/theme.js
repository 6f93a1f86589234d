// A blocking script, so that a chosen theme is in place before the first paint.
try {
  const theme = JSON.parse(localStorage.getItem("ludoteca:theme") ?? "null");
  if (theme) document.documentElement.dataset.theme = theme;
} catch {
  // Without storage, the device's theme applies.
}
