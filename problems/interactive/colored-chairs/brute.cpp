// Brute force: asks about every chair.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    int n;
    cin >> n;
    toolkit::give_up_if(n > 20);
    string colours(n, ' ');
    for (int i = 0; i < n; ++i) {
        cout << "? " << i + 1 << endl;
        cin >> colours[i];
    }
    int i = 0;
    while (colours[i] != colours[(i + 1) % n]) ++i;
    cout << "! " << i + 1 << endl;
}
