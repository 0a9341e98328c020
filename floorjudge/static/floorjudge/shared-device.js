// On a shared device, leaving a player's page takes it out of the history, so Back cannot return to it.
document.addEventListener("click", (event) => {
  const link = event.target.closest("a[data-leave-no-trace], nav a[href]");
  if (!link) return;
  event.preventDefault();
  location.replace(link.href);
});
