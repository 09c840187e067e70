// Marks the last copy of each value so far. The window starts just after the (k + 1)-th mark from
// the right. O(n) expected.
#include <bits/stdc++.h>

#include "hash_map.hpp"
using namespace std;

int main() {
    ios::sync_with_stdio(false);
    int n, k;
    cin >> n >> k;
    rt::HashMap<int, int> last_copy;
    vector<bool> marked(n + 1);
    long long subarrays = 0;
    for (int i = 1, before = 0, marks = 0; i <= n; ++i) {
        int value;
        cin >> value;
        const int previous = exchange(last_copy[value], i);
        marked[previous] = false;
        marked[i] = true;
        marks += previous <= before;
        while (marks > k) marks -= marked[++before];
        subarrays += i - before;
    }
    cout << subarrays << '\n';
}
