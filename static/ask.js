// A model's answer arrives last in the page. Move it up, so that a keyboard and a screen reader meet it first.
const outcome = document.querySelector(".asked > .outcome");
if (outcome) document.querySelector(".asked > header").after(outcome);

// Copy and print. The page works without these buttons, so they stay hidden until this runs.
for (const button of document.querySelectorAll("[data-copy]")) {
  const text = button.nextElementSibling;
  button.hidden = false;
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(text.value);
      button.textContent = "Copied";
    } catch {
      // Browsers give the clipboard only to https and localhost pages.
      text.hidden = false;
      text.rows = 10;
      text.select();
    }
  });
}
for (const button of document.querySelectorAll("[data-print]")) {
  button.hidden = false;
  button.addEventListener("click", () => window.print());
}
