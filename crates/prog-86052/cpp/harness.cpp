// Stands in for the judge: calls `solution` on a case from the testdata, and prints the result.
// It is compiled after the submission, and is no part of it.
#include <cstdio>
#include <string>
#include <vector>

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

template <typename List>
void print_list(std::FILE* file, const List& numbers) {
    const char* separator = "";
    std::fputs("[", file);
    for (long long number : numbers) {
        std::fprintf(file, "%s%lld", separator, number);
        separator = ",";
    }
    std::fputs("]\n", file);
}

}  // namespace harness

// The driver for a user's solution brings its own.
#ifndef HARNESS_WITHOUT_MAIN
int main() {
    const std::vector<std::string> grid = harness::read_grid(stdin);
    const std::vector<int> answer = solution(grid);
    // The judge may call it many times in one process.
    if (solution({"S"}).size() != 4 || solution(grid) != answer) return 1;
    harness::print_list(stdout, answer);
}
#endif
