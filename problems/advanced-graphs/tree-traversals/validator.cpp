// Validator: n, and two permutations that are the preorder and the inorder of one tree.
#include "toolkit.hpp"
#include "answers.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) {
        const auto [n] = read_line(in, {{"n", 1, 100'000}});
        const Integers preorder = read_permutation(in, n, "the label");
        in.newline();
        const Integers inorder = read_permutation(in, n, "the label");
        // A stack must be able to turn the first list into the second.
        Integers open;
        std::size_t closed = 0;
        for (const long long label : preorder) {
            open.push_back(label);
            for (; !open.empty() && open.back() == inorder[closed]; ++closed) open.pop_back();
        }
        in.require(open.empty(), "no tree has both traversals");
        in.newline();
    });
}
