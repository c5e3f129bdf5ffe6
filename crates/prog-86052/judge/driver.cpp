// Calls `solution` as the judge does. Usage: driver INPUT ANSWER
// It is compiled after the solution, in which any `main` has been renamed by a macro.
#undef main
#include <vector>

// Many solutions define `int` as `long long`, which then holds for their caller too.
using JudgesAnswer = std::vector<int>;
#undef int

#include <cstdio>
#include <string>

namespace harness {

// The rows of a list such as ["SL","LR"].
inline std::vector<std::string> read_grid(std::FILE* file) {
    std::vector<std::string> grid;
    bool is_in_row = false;
    for (int c = std::getc(file); c != EOF; c = std::getc(file)) {
        const bool is_cell = c == 'S' || c == 'L' || c == 'R';
        if (is_cell && !is_in_row) grid.emplace_back();
        if (is_cell) grid.back() += static_cast<char>(c);
        is_in_row = is_cell;
    }
    return grid;
}

inline void print_list(std::FILE* file, const JudgesAnswer& numbers) {
    // This counts in the solution's time, and a `fprintf` for each number can take longer than that.
    std::string text;
    for (long long number : numbers) {
        if (!text.empty()) text += ',';
        text += std::to_string(number);
    }
    std::fprintf(file, "[%s]\n", text.c_str());
}

}  // namespace harness

int main(int, char** arguments) {
    std::vector<std::string> grid = harness::read_grid(std::fopen(arguments[1], "r"));
    const JudgesAnswer answer = solution(grid);
    harness::print_list(std::fopen(arguments[2], "w"), answer);
}
