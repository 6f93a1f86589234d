// A blocking script, so that the theme is in place before the first paint.
{
  const device = matchMedia("(prefers-color-scheme: dark)");
  const applyTheme = () => {
    const { dataset } = document.documentElement;
    dataset.theme = device.matches ? "dark" : "light";
    try {
      dataset.theme = JSON.parse(localStorage.getItem("ludoteca:theme") ?? "null") ?? dataset.theme;
    } catch {
      // Without storage, the device's theme applies.
    }
  };
  device.addEventListener("change", applyTheme);
  document.addEventListener("synced", applyTheme);
  applyTheme();
}
