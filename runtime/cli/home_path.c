// Defines the path from the program's folder to its home. A program that needs another path compiles this file itself,
// and the linker then leaves out the library's copy. So this file must need no header.
const char starcrypt_home_path[] = STARCRYPT_HOME_PATH;
