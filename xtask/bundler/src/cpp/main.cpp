#include <unistd.h>

long solver_read(int stream, char* buffer, unsigned long size) {
    return read(stream, buffer, size);
}

long solver_write(int stream, const char* bytes, unsigned long size) {
    return write(stream, bytes, size);
}

int main() { return solver_main(); }
