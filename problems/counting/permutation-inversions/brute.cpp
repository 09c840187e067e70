// Brute force: counts the inversions of every permutation.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, k, count = 0;
    cin >> n >> k;
    toolkit::give_up_if(n > 9);
    vector<int> p(n);
    iota(p.begin(), p.end(), 1);
    do {
        int inversions = 0;
        for (int j = 0; j < n; ++j) {
            for (int i = 0; i < j; ++i) inversions += p[i] > p[j];
        }
        count += inversions == k;
    } while (next_permutation(p.begin(), p.end()));
    cout << count << '\n';
}
