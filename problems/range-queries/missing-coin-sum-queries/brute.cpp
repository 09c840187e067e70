// Brute force: lists the sum of every subset of each range.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n, q;
    cin >> n >> q;
    toolkit::give_up_if(n > 14 || q > 100);
    vector<int> x(n);
    for (int& value : x) cin >> value;
    for (int a, b; cin >> a >> b;) {
        set<long long> sums{0};
        for (int i = a - 1; i < b; ++i) {
            for (const long long sum : vector<long long>(sums.begin(), sums.end()))
                sums.insert(sum + x[i]);
        }
        int missing = 1;
        while (sums.count(missing)) ++missing;
        cout << missing << '\n';
    }
}
