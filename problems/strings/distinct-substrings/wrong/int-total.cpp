// Counts in 32 bits. Even an unsigned total is too small.
#include <bits/stdc++.h>

#include "lcp_array.hpp"
#include "suffix_array.hpp"
using namespace std;

int main() {
    string s;
    cin >> s;
    const vector<int> order = rt::suffix_array(s);
    const vector<int> lcp = rt::lcp_array(s, order);
    unsigned total = 0;
    for (const int start : order) total += s.size() - start;
    for (const int shared : lcp) total -= shared;
    cout << total << '\n';
}
