// Stands in for the judge: calls `solution` on a case from the testdata, and prints the result.
// It is compiled after the submission, and is no part of it.
#include <cctype>
#include <cstdio>
#include <string>
#include <vector>

// The words that hold only cells. Skipping zero bytes is enough to read UTF-16.
static std::vector<std::string> read_rows() {
    std::vector<std::string> rows;
    std::string word;
    for (int c = 0; c != EOF;) {
        c = getchar_unlocked();
        if (std::isalpha(c)) {
            word += static_cast<char>(std::toupper(c));
        } else if (c != 0 && !word.empty()) {
            if (word.find_first_not_of("SLR") == std::string::npos) rows.push_back(word);
            word.clear();
        }
    }
    return rows;
}

int main() {
    const std::vector<std::string> grid = read_rows();
    const std::vector<int> answer = solution(grid);
    // The judge may call it many times in one process.
    if (solution({"S"}).size() != 4 || solution(grid) != answer) return 1;
    char separator = '[';
    for (int length : answer) {
        std::printf("%c%d", separator, length);
        separator = ',';
    }
    std::puts("]");
}
