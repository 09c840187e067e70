// Brute force: takes the gcd of every pair, and counts the ones.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, pairs = 0;
    cin >> n;
    toolkit::give_up_if(n > 2000);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int i = 0; i < n; ++i) {
        for (int j = 0; j < i; ++j) pairs += gcd(x[i], x[j]) == 1;
    }
    cout << pairs << '\n';
}
