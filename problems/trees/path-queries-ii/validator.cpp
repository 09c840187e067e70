// Validator: n and q, the values, the edges of a tree, and q lines "1 s x" or "2 a b".
#include "toolkit.hpp"
#include "tree_queries.hpp"

using namespace toolkit;

int main() {
    return validate([](Reader& in) { read_tree_updates(in, TreeQuestion::pair); });
}
