// The judge calls a function. This hands its argument to the solver as input, and collects the
// numbers that the solver prints.
#include <cstdio>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

static std::string input;
static std::size_t consumed;
static std::vector<int> lengths;

long solver_read(int, char* buffer, unsigned long size) {
    size = input.copy(buffer, size, consumed);
    consumed += size;
    return size;
}

// The solver prints its whole answer at once.
long solver_write(int stream, const char* bytes, unsigned long size) {
    if (stream != 1) return std::fwrite(bytes, 1, size, stderr);
    lengths.reserve(size / 2);
    int length = 0;
    for (const char* at = bytes; at != bytes + size; ++at) {
        if (*at >= '0' && *at <= '9') {
            length = length * 10 + (*at - '0');
        } else if (length > 0) {
            lengths.push_back(length);
            length = 0;
        }
    }
    return size;
}

std::vector<int> solution(std::vector<std::string> grid) {
    input = "[";
    input.reserve(grid.empty() ? 2 : grid.size() * (grid[0].size() + 3) + 2);
    for (const std::string& row : grid) input.append("'").append(row).append("',");
    input += "]";
    consumed = 0;
    lengths.clear();
    if (solver_main() != 0) throw std::invalid_argument("not a grid of S, L and R");
    return std::move(lengths);
}
