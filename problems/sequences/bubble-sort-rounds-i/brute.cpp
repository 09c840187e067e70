// Brute force: runs rounds until the array is sorted. O(n^2).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, rounds = 0;
    cin >> n;
    toolkit::give_up_if(n > 3000);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (; !is_sorted(x.begin(), x.end()); ++rounds) {
        for (int i = 1; i < n; ++i) {
            if (x[i - 1] > x[i]) swap(x[i - 1], x[i]);
        }
    }
    cout << rounds << '\n';
}
