// Brute force: collects the xor of every subarray in a set. O(n^2 log n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n;
    cin >> n;
    toolkit::give_up_if(n > 500);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    set<int> found;
    for (int start = 0; start < n; ++start) {
        int total = 0;
        for (int i = start; i < n; ++i) found.insert(total ^= x[i]);
    }
    cout << found.size() << '\n';
    for (const int value : found) cout << value << " \n"[value == *found.rbegin()];
}
