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
