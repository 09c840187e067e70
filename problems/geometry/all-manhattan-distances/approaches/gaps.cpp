// Counts the pairs that span each gap between neighbouring coordinates. O(n log n).
#include <bits/stdc++.h>

#include "fast_io.hpp"
using namespace std;

int main() {
    rt::FastReader in;
    rt::FastWriter out;
    const int n = in.read();
    vector<int> axes[2];
    for (int i = 0; i < 2 * n; ++i) axes[i % 2].push_back(in.read());
    __int128_t total = 0;
    for (vector<int>& values : axes) {
        sort(values.begin(), values.end());
        for (int i = 1; i < n; ++i) total += __int128_t{i} * (n - i) * (values[i] - values[i - 1]);
    }
    out.line(total);
}
