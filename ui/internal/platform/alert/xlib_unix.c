//go:build unix && !darwin

#include <X11/Xatom.h>
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#include <X11/keysym.h>
#include <string.h>
#include <unistd.h>

enum { margin = 24, leading = 4, button_width = 88, button_height = 30 };

typedef struct {
	Display *display;
	XFontStruct *font;
	Window window;
	GC pen;
	Atom close_request;
	int line_height;
	XRectangle button;
} Box;

static void open_window(Box *box, const char *title, int width, int height) {
	Display *display = box->display;
	int screen = DefaultScreen(display);
	XSizeHints size = {
		.flags = PPosition | PMinSize | PMaxSize,
		.x = (DisplayWidth(display, screen) - width) / 2,
		.y = (DisplayHeight(display, screen) - height) / 2,
		.min_width = width, .max_width = width, .min_height = height, .max_height = height,
	};
	box->window = XCreateSimpleWindow(display, RootWindow(display, screen), size.x, size.y, width, height,
		0, BlackPixel(display, screen), WhitePixel(display, screen));
	XStoreName(display, box->window, title);
	XSetWMProperties(display, box->window, NULL, NULL, NULL, 0, &size, NULL, NULL);
	long pid = getpid();
	XChangeProperty(display, box->window, XInternAtom(display, "_NET_WM_PID", False), XA_CARDINAL, 32,
		PropModeReplace, (unsigned char *)&pid, 1);
	box->close_request = XInternAtom(display, "WM_DELETE_WINDOW", False);
	XSetWMProtocols(display, box->window, &box->close_request, 1);
	XSelectInput(display, box->window, ExposureMask | KeyPressMask | ButtonPressMask | ButtonReleaseMask);

	XGCValues pen = {.font = box->font->fid, .foreground = BlackPixel(display, screen)};
	box->pen = XCreateGC(display, box->window, GCFont | GCForeground, &pen);
	XMapRaised(display, box->window);
}

static void draw(const Box *box, const char *text) {
	for (int y = margin + box->font->ascent; *text; y += box->line_height) {
		int length = strcspn(text, "\n");
		XDrawString(box->display, box->window, box->pen, margin, y, text, length);
		text += length + (text[length] == '\n');
	}
	XRectangle b = box->button;
	XDrawRectangle(box->display, box->window, box->pen, b.x, b.y, b.width, b.height);
	XDrawString(box->display, box->window, box->pen, b.x + (b.width - XTextWidth(box->font, "OK", 2)) / 2,
		b.y + (b.height + box->font->ascent - box->font->descent) / 2, "OK", 2);
}

static int dismisses(const Box *box, XEvent *event) {
	switch (event->type) {
	case KeyPress: {
		KeySym key = XLookupKeysym(&event->xkey, 0);
		return key == XK_Return || key == XK_KP_Enter || key == XK_Escape || key == XK_space;
	}
	case ButtonRelease: {
		int x = event->xbutton.x - box->button.x, y = event->xbutton.y - box->button.y;
		return event->xbutton.button == Button1 && x >= 0 && x <= button_width && y >= 0 && y <= button_height;
	}
	case ClientMessage:
		return (Atom)event->xclient.data.l[0] == box->close_request;
	}
	return 0;
}

void alert_show(const char *title, const char *text, int columns, int rows) {
	Box box = {.display = XOpenDisplay(NULL)};
	if (!box.display) {
		return;
	}
	// Every server has "fixed", but it is small.
	if ((box.font = XLoadQueryFont(box.display, "9x15")) || (box.font = XLoadQueryFont(box.display, "fixed"))) {
		box.line_height = box.font->ascent + box.font->descent + leading;
		int width = columns * box.font->max_bounds.width + 2 * margin;
		int height = rows * box.line_height + button_height + 3 * margin;
		box.button = (XRectangle){width - margin - button_width, height - margin - button_height, button_width, button_height};
		open_window(&box, title, width, height);

		XEvent event;
		do {
			XNextEvent(box.display, &event);
			if (event.type == Expose) {
				draw(&box, text);
			}
		} while (!dismisses(&box, &event));
		XFreeGC(box.display, box.pen);
		XFreeFont(box.display, box.font);
	}
	XCloseDisplay(box.display);
}
