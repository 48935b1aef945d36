// A large map in the reference takes seconds to set up, so it waits as text until it is in view.

export function showLargeMapsInView() {
  const observer = new IntersectionObserver((entries) => {
    for (const { target } of entries.filter((entry) => entry.isIntersecting)) {
      observer.unobserve(target);
      // With scripts on, a <noscript> holds its markup as text. Users' words in it are escaped.
      target.innerHTML = target.textContent ?? "";
    }
  });
  for (const waiting of document.querySelectorAll(".tw-map > noscript")) {
    if (waiting.parentElement) observer.observe(waiting.parentElement);
  }
}
