// Leaves out the prefixes shared with the next suffix, instead of the previous one.
#include <bits/stdc++.h>

#include "lcp_array.hpp"
#include "suffix_array.hpp"
using namespace std;

int main() {
    string s;
    long long k;
    cin >> s >> k;
    const int n = s.size();
    const vector<int> order = rt::suffix_array(s);
    const vector<int> lcp = rt::lcp_array(s, order);
    for (int i = 0;; ++i) {
        const int shared = i == n - 1 ? 0 : lcp[i];
        const int fresh = n - order[i] - shared;
        if (k <= fresh) {
            cout << s.substr(order[i], shared + k) << '\n';
            return 0;
        }
        k -= fresh;
    }
}
