// Runs once for each board. Gradio provides `element`, `trigger` and `watch`.
const find = (selector) => element.querySelector(selector);
const json = (text) => JSON.parse(text);

function play(action) {
  trigger("submit", { sent: { ...json(find("[data-sitting]").dataset.sitting), action } });
}

function entered(form) {
  const values = {};
  for (const [name, value] of new FormData(form)) {
    values[name] = form.querySelector(`[name="${name}"][data-several]`) ? [...(values[name] ?? []), value] : value;
  }
  return values;
}

function openForm(actionType) {
  find("[data-picker]").value = actionType;
  for (const form of element.querySelectorAll("form[data-action]")) form.hidden = form.dataset.action !== actionType;
  return find("form[data-action]:not([hidden])");
}

function fill({ action_type, ...fields }) {
  const form = openForm(action_type);
  for (const input of form.elements) {
    if (!(input.name in fields)) continue;
    if (input.type === "checkbox") input.checked = input.value === fields[input.name];
    else input.value = fields[input.name];
  }
  form.querySelector("textarea, input[type=text], button").focus();
}

function goTo(step) {
  trigger("select", { sent: { ...json(find("[data-place]").dataset.place), step } });
}

element.addEventListener("submit", (event) => {
  event.preventDefault();
  play({ action_type: event.target.dataset.action, ...entered(event.target) });
});

element.addEventListener("change", ({ target }) => {
  if ("picker" in target.dataset) openForm(target.value);
  if ("slider" in target.dataset) goTo(target.value);
  if ("runs" in target.dataset) trigger("submit", { sent: { run: target.value } });
});

element.addEventListener("click", (event) => {
  const data = event.target.closest("button")?.dataset;
  if (!data) return;
  if (event.detail > 1 && find("[data-sitting]")) return event.preventDefault(); // a double click plays once
  if (data.play) play(json(data.play));
  if (data.fill) fill(json(data.fill));
  if (data.step) goTo(data.step);
  if (data.shelf) trigger("submit", { sent: json(data.shelf) });
  if (data.open) {
    trigger("select", { sent: json(data.open) });
    window.scrollTo({ top: 0 });
  }
});

// Gradio patches the page in place, which would keep what was typed for the step before, and fold what was unfolded.
const unfolded = {};
element.addEventListener("toggle", ({ target }) => (unfolded[target.className] = target.open), true);
watch("value", () => {
  for (const details of element.querySelectorAll("details")) details.open = unfolded[details.className] ?? false;
  for (const form of element.querySelectorAll("form")) form.reset();
  const end = find(".ending");
  if (end && find("[data-sitting]")) end.scrollIntoView({ block: "nearest" });
});
