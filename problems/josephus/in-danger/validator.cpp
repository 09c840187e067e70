// Validator: 1 to 1000 lines "xyez" with xy > 0 and z <= 6, then "00e0".
#include "toolkit.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        int rings = 0;
        for (;; ++rings) {
            const std::string code = in.word("xyez", "0123456789e", 4, 4);
            if (code == "00e0") break;
            in.require(code.find('e') == 2 && code[3] <= '6', "not xyez with z in [0, 6]");
            in.require(!code.starts_with("00"), "n is 0");
            in.newline();
        }
        in.require(1 <= rings && rings <= 1000, "the number of rings is not in [1, 1000]");
        in.newline();
    });
}
