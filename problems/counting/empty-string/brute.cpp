// Brute force: tries every step, again and again.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int ways(const string& s) {
    int count = s.empty();
    for (size_t i = 1; i < s.size(); ++i) {
        if (s[i - 1] == s[i]) count += ways(s.substr(0, i - 1) + s.substr(i + 1));
    }
    return count;
}

int main() {
    string s;
    cin >> s;
    toolkit::give_up_if(s.size() > 14);
    cout << ways(s) << '\n';
}
