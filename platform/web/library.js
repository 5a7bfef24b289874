// Defines the page_ functions of web.h. Each calls the `page` object that site/main.js passes to the module.
/* global mergeInto, LibraryManager, Module, UTF8ToString */
mergeInto(LibraryManager.library, {
    // SDL's inline JavaScript needs the first two, and saves.js the third.
    page_download__deps: ['$autoResumeAudioContext', '$dynCall', '$ERRNO_CODES'],
    page_download: function (path) {
        Module['page'].download(UTF8ToString(path));
    },
    page_pick_file: function () {
        Module['page'].pickFile();
    },
    page_set_fullscreen: function (fullscreen) {
        Module['page'].setFullscreen(fullscreen);
    },
});
