//go:build !ci

#import <Cocoa/Cocoa.h>
#import <objc/runtime.h>
#include "_cgo_export.h"

static void openFiles(id self, SEL selector, NSApplication *application, NSArray *files) {
	int count = (int)[files count];
	char **names = calloc(count, sizeof *names);
	for (int i = 0; i < count; i++) {
		names[i] = (char *)[[files objectAtIndex:i] fileSystemRepresentation];
	}
	openDocuments(names, count);
	free(names);
	[application replyToOpenOrPrint:NSApplicationDelegateReplySuccess];
}

// Finder gives files to the application's delegate, and GLFW's has no method for them.
void acceptDocuments(void) {
	class_addMethod(objc_getClass("GLFWApplicationDelegate"), @selector(application:openFiles:), (IMP)openFiles, "v@:@@");
	// Otherwise the command line's files would arrive a second time.
	@autoreleasepool {
		[[NSUserDefaults standardUserDefaults]
			registerDefaults:[NSDictionary dictionaryWithObject:@"NO" forKey:@"NSTreatUnknownArgumentsAsOpen"]];
	}
}
