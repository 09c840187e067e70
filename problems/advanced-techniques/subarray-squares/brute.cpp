// Brute force: tries every set of k - 1 cuts. O(2^n n).
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, k;
    cin >> n >> k;
    toolkit::give_up_if(n > 20);
    vector<int> x(n), ends_piece(n);
    for (int& value : x) cin >> value;
    fill(ends_piece.end() - k, ends_piece.end(), 1);
    long long best = LLONG_MAX;
    do {
        long long total = 0, sum = 0;
        for (int i = 0; i < n; ++i) {
            sum += x[i];
            if (!ends_piece[i]) continue;
            total += sum * sum;
            sum = 0;
        }
        best = min(best, total);
    } while (next_permutation(ends_piece.begin(), ends_piece.end() - 1));
    cout << best << '\n';
}
