// The `asm` block below is a solver compiled from Rust, for a judge that takes only C++.
// Read the judge's rules first: some forbid embedded machine code, or libraries made in advance.

#if !defined(__x86_64__) || !defined(__linux__) || defined(__ILP32__)
#error "This file holds machine code for x86-64 Linux, and runs nowhere else."
#endif

extern "C" {
int solver_main();
// The solver calls these as it would `read` and `write`.
__attribute__((used)) long solver_read(int stream, char* buffer, unsigned long size);
__attribute__((used)) long solver_write(int stream, const char* bytes, unsigned long size);
}
