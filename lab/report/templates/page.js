// Opens the episodes behind a figure. All that is shown goes in as text, never as markup.
const { lists, episodes, stories } = JSON.parse(document.getElementById("data").textContent);
const dialog = document.querySelector("dialog");
const [listPane, storyPane] = ["list", "story"].map((id) => document.getElementById(id));

function make(tag, className, ...children) {
  const element = document.createElement(tag);
  element.className = className;
  element.append(...children);
  return element;
}

function fields(className, pairs) {
  const rows = pairs.flatMap(([name, value]) => [
    make("dt", "", name),
    make("dd", name === "error" ? "error" : "", ...value.split("\n").map((line) => make("p", "", line))),
  ]);
  return pairs.length ? make("dl", className, ...rows) : "";
}

function showEpisode(key, button) {
  const [task, run, score, ending] = episodes[key];
  for (const other of listPane.querySelectorAll("button")) other.ariaCurrent = other === button;
  const command = make("code", "", `trustgym report --episode ${key}`);
  const steps = (stories[key] ?? []).map(([title, sent, seen]) =>
    make("article", "", make("h4", "", title), fields("sent", sent), fields("seen", seen)),
  );
  const feedback = stories[key]?.at(-1)[2].find(([name]) => name === "feedback");
  storyPane.replaceChildren(
    make("h3", "", `Episode ${key}: ${task}`),
    make("p", "setup", `${run} · score ${score} · ${ending}`),
    feedback ? make("p", "note", feedback[1]) : "",
    ...steps,
    make("p", "note", steps.length ? "In a terminal: " : "The page had no room for its steps. See them with ", command),
  );
  storyPane.scrollTop = 0;
}

function showList({ title, measure, of, episodes: listed }) {
  const buttons = listed.map(([key, value]) => {
    const [task, run, , ending] = episodes[key];
    const details = make("small", "", `episode ${key} · ${run} · ${ending}`);
    const button = make("button", "", make("span", "", task), make("b", "", value), details);
    button.onclick = () => showEpisode(key, button);
    return button;
  });
  dialog.querySelector("h2").textContent = title;
  const extent = `${listed.length} of ${of.toLocaleString("en")}, worst first by ${measure}`;
  listPane.replaceChildren(make("p", "setup", extent), ...buttons);
  dialog.showModal();
  listPane.scrollTop = 0;
  buttons[0].click();
  buttons[0].focus();
}

document.addEventListener("click", ({ target }) => {
  const figure = target.closest("[data-list]");
  if (figure) showList(lists[figure.dataset.list]);
  else if (target === dialog) dialog.close();
});
