#include "ide/describe.h"
