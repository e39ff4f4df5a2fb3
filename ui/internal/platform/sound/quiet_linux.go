package sound

/*
#cgo pkg-config: alsa
#cgo LDFLAGS: -ldl

#include <alsa/asoundlib.h>
#include <dlfcn.h>

static void ignore_alsa(const char *file, int line, const char *function, int err, const char *format, ...) {}
static void ignore_jack(const char *message) {}

static void silence_drivers(void) {
	snd_lib_error_set_handler(ignore_alsa);

	// When the default device fails oto tries all the others, and the library
	// behind ALSA's JACK plugin prints for itself. It is never unloaded, so
	// that the plugin finds it with the handler set.
	void *jack = dlopen("libjack.so.0", RTLD_LAZY);
	if (jack == NULL) {
		return;
	}
	void (*set_handler)(void (*)(const char *)) = dlsym(jack, "jack_set_error_function");
	if (set_handler != NULL) {
		set_handler(ignore_jack);
	}
}
*/
import "C"

// silenceDrivers keeps the audio libraries' complaints off standard error.
func silenceDrivers() { C.silence_drivers() }
