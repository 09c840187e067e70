// Reads k into an int, which stops at 2^31 - 1.
#include <bits/stdc++.h>

#include "lcp_array.hpp"
#include "suffix_array.hpp"
using namespace std;

int main() {
    string s;
    int k;
    cin >> s >> k;
    const int n = s.size();
    const vector<int> order = rt::suffix_array(s);
    const vector<int> lcp = rt::lcp_array(s, order);
    for (int i = 0;; ++i) {
        const int shared = i == 0 ? 0 : lcp[i - 1];
        const int fresh = n - order[i] - shared;
        if (k <= fresh) {
            cout << s.substr(order[i], shared + k) << '\n';
            return 0;
        }
        k -= fresh;
    }
}
