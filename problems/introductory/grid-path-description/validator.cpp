// Validator: one line of 48 steps and question marks.
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        in.word("the description", "?DULR", 48, 48);
        in.newline();
    });
}
