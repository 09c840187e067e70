// Starts at the smallest suffix, and forgets that the reading goes on around the ring.
#include <bits/stdc++.h>

#include "suffix_array.hpp"
using namespace std;

int main() {
    string s;
    cin >> s;
    rotate(s.begin(), s.begin() + rt::suffix_array(s)[0], s.end());
    cout << s << '\n';
}
