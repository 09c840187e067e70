// Brute force: builds every tower, always putting a block on the lowest free cell.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int towers(int n, int left, int right) {
    if (left == n && right == n) return 1;
    int count = 0;
    for (int top = min(left, right) + 1; top <= n; ++top) {
        count += left <= right ? towers(n, top, right) : towers(n, left, top);
        if (left == right) count += towers(n, top, top);
    }
    return count;
}

int main() {
    int t, n;
    cin >> t;
    while (cin >> n) {
        toolkit::give_up_if(n > 9);
        cout << towers(n, 0, 0) << '\n';
    }
}
