// Lists all the prefixes of each suffix before those of the next.
#include <bits/stdc++.h>

#include "suffix_array.hpp"
using namespace std;

int main() {
    string s;
    long long k;
    cin >> s >> k;
    const int n = s.size();
    for (const int start : rt::suffix_array(s)) {
        if (k <= n - start) {
            cout << s.substr(start, k) << '\n';
            break;
        }
        k -= n - start;
    }
}
