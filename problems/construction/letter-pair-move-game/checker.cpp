// Checker: accepts up to 1000 legal moves that leave every A before every B.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

void play_moves(Reader& from, std::string row) {
    for (long long left = from.integer("the number of moves", 0, 1000); left > 0; --left) {
        const std::string next = from.word("a row", "AB.", row.size(), row.size());
        const std::size_t source = next.find("..");
        from.require(source != std::string::npos, "the row has no two neighbouring empty boxes");
        const std::string letters = row.substr(source, 2);
        from.require(letters.find('.') == std::string::npos, "the move takes from an empty box");
        row.replace(row.find(".."), 2, letters).replace(source, 2, "..");
        from.require(row == next, "no move leads to this row");
    }
    from.require(row.find('A', row.find('B')) == std::string::npos, "a B is still before an A");
}

int main(int argc, char** argv) {
    return check(argc, argv, [](Reader& input, Reader& answer, Reader& output) {
        input.integer("n");
        const std::string row = input.token("the row");
        check_witness(answer, output, "-1", [&](Reader& from) { play_moves(from, row); });
    });
}
