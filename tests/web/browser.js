// Loads all the tests of the packaged game, which share one browser. tools/packaging/check-web runs this for each
// browser.
require('./test_loading.js');
require('./test_mods.js');
require('./test_packing.js');
require('./test_playing.js');
require('./test_saves.js');
