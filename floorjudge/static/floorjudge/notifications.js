// A service worker that does nothing but own notifications: phones show none that a page makes by itself.
"use strict";

self.addEventListener("notificationclick", (event) => {
  const { page } = event.notification.data;
  event.notification.close();
  const show = (windows) => windows.find((each) => each.url === page)?.focus() ?? self.clients.openWindow(page);
  event.waitUntil(self.clients.matchAll({ includeUncontrolled: true }).then(show));
});
