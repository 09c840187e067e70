// Brute force: asks about 1, 2, 3 and so on, while the questions last.
#include <bits/stdc++.h>

#include "brute.hpp"
using namespace std;

int main() {
    for (int y = 1;; ++y) {
        toolkit::give_up_if(y > 30);
        cout << "? " << y << endl;
        string reply;
        cin >> reply;
        if (reply == "YES") continue;
        cout << "! " << y << endl;
        return 0;
    }
}
