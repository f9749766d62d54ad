// The second click of a double click would land on the next question's button.
addEventListener(
  "click",
  (event) => {
    if (event.detail > 1 && event.target.closest("#options, #commands")) event.stopPropagation();
  },
  true,
);

// A long reply is shown from its start, which is where an emergency number stands.
function showLatestReply() {
  requestAnimationFrame(() => {
    const log = document.querySelector("#chat .bubble-wrap");
    const reply = [...document.querySelectorAll("#chat .bot-row")].pop();
    if (log && reply) log.scrollTop += reply.getBoundingClientRect().top - log.getBoundingClientRect().top - 8;
  });
}

// Saves an export from memory, and gives back what is to be left of it in the page.
function saveFile(described) {
  if (described) {
    const file = JSON.parse(described);
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([file.text], { type: file.type }));
    link.download = file.name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
  return "";
}
