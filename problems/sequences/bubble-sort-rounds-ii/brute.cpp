// Brute force: runs the rounds, until nothing can change any more. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    toolkit::give_up_if(n > 3000);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (; k > 0 && !is_sorted(x.begin(), x.end()); --k) {
        for (int i = 1; i < n; ++i) {
            if (x[i - 1] > x[i]) swap(x[i - 1], x[i]);
        }
    }
    for (const int value : x) cout << value << ' ';
    cout << '\n';
}
