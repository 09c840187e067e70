// Brute force: compares the sum of every nonempty subset with a times its size.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, a, count = 0;
    cin >> n >> a;
    toolkit::give_up_if(n > 18);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int subset = 1; subset < 1 << n; ++subset) {
        int sum = 0;
        for (int i = 0; i < n; ++i) sum += (subset >> i & 1) * x[i];
        count += sum == a * __builtin_popcount(subset);
    }
    cout << count << '\n';
}
