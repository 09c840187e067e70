// Brute force: counts the inversions of every permutation.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    long long k;
    cin >> n >> k;
    toolkit::give_up_if(n > 8);
    vector<int> order(n);
    iota(order.begin(), order.end(), 1);
    do {
        int inversions = 0;
        for (int j = 0; j < n; ++j) {
            for (int i = 0; i < j; ++i) inversions += order[i] > order[j];
        }
        if (inversions == k) break;
    } while (next_permutation(order.begin(), order.end()));
    for (const int number : order) cout << number << ' ';
    cout << '\n';
}
