// The library's Li Chao tree, which finds minima, on the negated lines. O(log^2 C) an operation.
#include <bits/stdc++.h>

#include "fast_io.hpp"
#include "li_chao_tree.hpp"

int main() {
    rt::FastReader in;
    rt::FastWriter out;
    rt::LiChaoTree tree(0, 100'001);
    for (int n = in.read(); n > 0; --n) {
        if (in.read() == 1) {
            int a, b, l, r;
            in >> a >> b >> l >> r;
            tree.add_segment(l, r + 1, -a, -b);
        } else if (const auto least = tree.minimum(in.read())) {
            out.line(-*least);
        } else {
            out.line("NO");
        }
    }
}
