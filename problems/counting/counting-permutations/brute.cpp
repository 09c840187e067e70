// Brute force: tests every permutation.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, count = 0;
    cin >> n;
    toolkit::give_up_if(n > 9);
    vector<int> p(n);
    iota(p.begin(), p.end(), 1);
    do {
        bool beautiful = true;
        for (int i = 1; i < n; ++i) beautiful &= abs(p[i] - p[i - 1]) != 1;
        count += beautiful;
    } while (next_permutation(p.begin(), p.end()));
    cout << count << '\n';
}
