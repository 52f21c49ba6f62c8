// Brings the explorers and exercises to life. Python has already drawn every picture and written
// every verdict, so this only picks among them.

function startExplorer(explorer) {
  const frames = JSON.parse(explorer.dataset.frames);
  const image = explorer.querySelector("img");
  const inputs = [...explorer.querySelectorAll("input, select")];
  const folder = image.getAttribute("src").replace(/[^/]*$/, "");

  function show() {
    let frame = 0;
    for (const input of inputs) {
      const labels = JSON.parse(input.dataset.labels);
      frame = frame * labels.length + Number(input.value);
      if (input.type === "range") {
        input.setAttribute("aria-valuetext", labels[input.value]);
        input.nextElementSibling.textContent = labels[input.value];
      }
    }
    image.src = folder + frames[frame];
  }

  // Fetch the frames as the reader draws near, so that no control waits for the network.
  const nearby = new IntersectionObserver(
    (entries) => {
      if (!entries.some((entry) => entry.isIntersecting)) return;
      nearby.disconnect();
      explorer.kept = [...new Set(frames)].map((name) => Object.assign(new Image(), { src: folder + name }));
    },
    { rootMargin: "600px" },
  );
  nearby.observe(explorer);
  explorer.addEventListener("input", show);
  show();
}

function startExercise(form) {
  const { verdicts, otherwise, unreadable } = JSON.parse(form.dataset.marking);
  const shown = form.querySelector(".verdict");

  function verdictOn(text) {
    if (!otherwise) return verdicts.find((verdict) => verdict.letter === text) ?? unreadable;
    const number = text === "" ? NaN : Number(text);
    if (Number.isNaN(number)) return unreadable;
    return verdicts.find(({ low, high }) => low <= number && number <= high) ?? otherwise;
  }

  form.addEventListener("input", () => shown.replaceChildren());
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const verdict = verdictOn(form.elements.answer.value.trim());
    shown.textContent = verdict.text;
    shown.classList.toggle("right", verdict.passed);
  });
}

// Quarto fetches its search index, which a page opened from a folder may not do. A script it may load.
let searchIndex;
window.readSearchData = () =>
  (searchIndex ??= new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement("script"), {
      src: offsetURL("search.js"),
      onload: () => resolve(new Fuse(window.searchEntries, kFuseIndexOptions)),
      onerror: reject,
    });
    document.head.append(script);
  }));

// Whatever scrolls sideways must take the focus, or a keyboard could not scroll it.
const overflowing = new ResizeObserver((entries) => {
  for (const { target } of entries) {
    if (target.scrollWidth > target.clientWidth) target.setAttribute("tabindex", "0");
    else target.removeAttribute("tabindex");
  }
});

document.querySelectorAll(".explorer").forEach(startExplorer);
document.querySelectorAll("form.exercise").forEach(startExercise);
document.fonts.ready.then(() => {
  const boxes = "main :is(pre, div.sourceCode, .scroller, math[display=block])";
  document.querySelectorAll(boxes).forEach((box) => overflowing.observe(box));
});
