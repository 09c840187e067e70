// Brute force: lists the different strings in alphabetical order.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    string s;
    cin >> s;
    toolkit::give_up_if(s.size() > 10);
    sort(s.begin(), s.end());
    int strings = 1;
    while (next_permutation(s.begin(), s.end())) ++strings;
    cout << strings << '\n';
}
